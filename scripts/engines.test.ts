import { subset } from 'semver';
import lock from '../package-lock.json';
import { engines } from '../package.json';

test('every runtime dependency supports every Node that we say we do', () => {
  const packages = Object.entries<{ dev?: boolean; engines?: { node?: string } }>(lock.packages);
  const stricter = packages.filter(
    ([, { dev, engines: own }]) => !dev && !subset(engines.node, own?.node ?? '*'),
  );
  expect(stricter.map(([name]) => name)).toEqual([]);
});
