// Zod tries `new Function` when a schema is made, which the security policy forbids and reports. It reads this
// setting, so importing this first stops the attempt without loading Zod for the first screen.
const settings = globalThis as { __zod_globalConfig?: { jitless?: boolean } };
(settings.__zod_globalConfig ??= {}).jitless = true;

export {};
