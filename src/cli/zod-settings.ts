// Zod would compile each schema and search it for cycles when it is first used, which costs more than the one parse
// that most of ours get, and JSON has no cycles. The setting is the whole process's, so the library leaves it alone.
import * as z from 'zod';

z.config({ jitless: true, memoizer: { attach() {}, guard() {}, alloc: (_schema, _payload, empty) => empty } });
