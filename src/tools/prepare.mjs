// A package manager runs this after installing, before packing, and when it installs from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

function stopIfFailed({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

// npm's global install from git passes --global on to its own clone, which then gets none of the build's tools.
if (!existsSync('node_modules/tsx')) {
  stopIfFailed(
    spawnSync('npm ci --no-global --prefix=. --include=dev --ignore-scripts', { shell: true, stdio: 'inherit' }),
  );
}
stopIfFailed(spawnSync(process.execPath, ['--import', 'tsx', 'src/tools/build.ts'], { stdio: 'inherit' }));
