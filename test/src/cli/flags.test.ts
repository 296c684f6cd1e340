import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createProgram } from '../../../src/cli/program.ts';
import { play } from '../../../src/commands/play.ts';
import { serve } from '../../../src/commands/serve.ts';
import { simulate } from '../../../src/commands/simulate.ts';
import { loadContent } from '../../../src/content/load.ts';
import { UserError } from '../../../src/system/user-error.ts';
import { contentWith } from '../../support/game.ts';
import { TAP } from '../content/packs.ts';

vi.mock('../../../src/commands/play.ts', () => ({ play: vi.fn() }));
vi.mock('../../../src/commands/serve.ts', () => ({ serve: vi.fn() }));
vi.mock('../../../src/commands/simulate.ts', () => ({ simulate: vi.fn() }));
vi.mock('../../../src/cli/quiet-pipe.ts');
vi.mock('../../../src/terminal/local.ts', () => ({ requireTerminal: vi.fn() }));
vi.mock('../../../src/content/load.ts', { spy: true });

const REPLAY = 'test/src/saves/fixtures/format-1/in-shop/replays/2026-12-31T07-18-21-105Z.json';
const content = contentWith({ cards: [TAP, { ...TAP, id: 'épée' }] });
const [RELIC] = content.relics.keys();
const ENCOUNTER = [...content.encounters.keys()].find((id) => !content.enemies.has(id));
const run = (args) => createProgram().parseAsync(typeof args === 'string' ? args.split(' ') : args, { from: 'user' });

beforeEach(() => {
  vi.clearAllMocks();
  loadContent.mockReturnValue(content);
});

describe('the command line', () => {
  it.each([
    [[], { screen: 'title' }],
    [['--seed', ' Two Words '], { screen: 'run', setup: { seed: 'Two Words' } }],
    ['--seed demo', { screen: 'run', setup: { seed: 'demo' } }],
    [
      ['--fight', 'warden, warden,', '--deck', `strike+,${'épée'.normalize('NFD')}`, '--hp', '5'],
      { screen: 'practice', setup: { fight: ['warden', 'warden'], deck: ['strike+', 'épée'], hp: 5 } },
    ],
    ['demo', { screen: 'demo' }],
    ['watch --seed s', { screen: 'watch', setup: { seed: 's' }, caption: 'The planner plays' }],
    [
      'watch --seed s --bot greedy --character wanderer',
      { screen: 'watch', setup: { seed: 's', character: 'wanderer' }, caption: 'The greedy bot plays' },
    ],
    ['--notoriety 10', { screen: 'run', setup: { notoriety: 10 } }],
    ['--character wanderer --notoriety 0', { screen: 'run', setup: { character: 'wanderer' } }],
    [`replay --ascii ${REPLAY}`, { screen: 'replay', replay: expect.objectContaining({ setup: { seed: 'flint' } }) }],
  ])('starts the game from %j', async (args, start) => {
    await run(args);
    expect(play.mock.calls[0][0]).toEqual(start);
  });

  const shared = '--content pack --data-dir saves --ascii --no-color --no-animation --screen-reader';
  it.each([shared, `${shared} demo`, `demo ${shared}`])('reads the shared flags of "%s"', async (args) => {
    await run(args);
    expect(loadContent).toHaveBeenCalledWith(['pack']);
    const options = {
      content: ['pack'],
      dataDir: 'saves',
      ascii: true,
      color: false,
      animation: false,
      screenReader: true,
    };
    expect(play.mock.calls[0][2]).toEqual(options);
  });

  it('has colour and animation unless told otherwise', async () => {
    await run('demo');
    expect(play.mock.calls[0][2]).toEqual({ color: true, animation: true });
  });

  it('serves only this machine unless told otherwise', async () => {
    await run('serve');
    await run('--data-dir d serve --host ::1 --port 0 --authorized-keys keys');
    expect(serve.mock.calls.map(([, options]) => options)).toMatchObject([
      { host: '127.0.0.1', port: 2222 },
      { host: '::1', port: 0, authorizedKeys: 'keys', dataDir: 'd' },
    ]);
  });

  it('lets players do everything together unless told otherwise', async () => {
    await run('serve');
    await run('serve --no-watching --no-boards --no-shared-rivals --no-names');
    expect(serve.mock.calls.map(([, options]) => options)).toMatchObject(
      [true, false].map((isOn) => ({ watching: isOn, boards: isOn, sharedRivals: isOn, names: isOn })),
    );
  });

  it('hands the simulator its flags', async () => {
    await run('simulate');
    await run('--seed s simulate --bot Greedy --runs 3 --workers 2 --json --no-memory --ignore-tells --style droids');
    expect(simulate.mock.calls.map(([, options]) => options)).toMatchObject([
      { bot: 'planner', runs: 100, seed: 'simulate', memory: true },
      { bot: 'greedy', runs: 3, seed: 's', workers: 2, json: true, memory: false, ignoreTells: true, style: 'droids' },
    ]);
  });

  it.each([
    ['simulat', 'There is no command "simulat". Did you mean "simulate"?'],
    ['--fight dark-acolite', 'no enemy or encounter "dark-acolite". Did you mean "dark-acolyte"?'],
    ['--fight warden, keeper', 'Lists take commas and no spaces'],
    ['--fight ,', '--fight takes 1 to 5 enemies'],
    [`--fight ${'warden,'.repeat(6)}`, '--fight takes 1 to 5 enemies, separated by commas, not 6.'],
    ['agent --deck strik+', 'no card "strik". Did you mean "strike"?'],
    ['agent --deck tap+', 'the card "tap" has no upgrade'],
    [`agent --deck ${'tap,'.repeat(501)}`, '--deck takes 1 to 500 cards'],
    ...['0', '-1', '1.5', '1e3', '10000', 'lots'].map((hp) => [
      `agent --hp ${hp}`,
      '--hp takes a whole number from 1 to 9999',
    ]),
    ['--deck strike', '--deck sets up a practice battle. Add --fight'],
    ['--hp 5 --seed s', '--hp sets up a practice battle. Add --fight'],
    [['--seed', '  '], '--seed cannot be empty.'],
    [`--seed ${'s'.repeat(101)}`, '--seed takes at most 100 characters.'],
    ['--seed a\u001bb', '--seed cannot hold control characters.'],
    ['--fight \u009b2J', 'no enemy or encounter "\\u009b2J"'],
    [['--data-dir', ''], '--data-dir cannot be empty.'],
    ['demo --seed s', '--seed does not apply to demo.'],
    ['--fight warden serve', '--fight does not apply to serve.'],
    ['--character wandrer', 'no character "wandrer". Did you mean "wanderer"? Choose from: wanderer'],
    ['simulate --notoriety 11', '--notoriety: there is no level 11. The highest is 10.'],
    ['simulate --via attic', '--via: no run goes through "attic".'],
    ['simulate --via warrens,laundry', '--via: a run goes through only one of "warrens" and "laundry".'],
    [`--fight warden,${ENCOUNTER}`, 'is a whole encounter, so give it alone.'],
    ['agent --relics none', '--relics: there is no relic "none".'],
    [`agent --relics ${RELIC},${RELIC}`, 'is given twice'],
    [`--relics ${RELIC}`, '--relics sets up a practice battle. Add --fight'],
    ['simulate --bot planer', 'Did you mean "planner"?'],
    ['serve --port 65536', '--port takes a whole number from 0 to 65535'],
  ])('refuses mistake %#', async (args, message) => {
    const error = await run(args).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toContain(message);
  });
});
