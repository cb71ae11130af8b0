/**
 * The runner opens each suite with `import`. This passes it on to `require`, which compiles it.
 *
 * @type {import('node:module').LoadHook}
 */
export const load = (url, context, nextLoad) => {
  const isTypeScript = /\.ts(\?|$)/.test(url);
  return isTypeScript ? { format: 'commonjs', shortCircuit: true } : nextLoad(url, context);
};
