import { findFolderCircle, type Import } from './folder-circles';

test('folders that import in one direction make no circle, even if two paths meet', () => {
  const imports: Import[] = [
    ['a/1.ts', 'b/1.ts'],
    ['a/1.ts', 'c/1.ts'],
    ['b/1.ts', 'c/2.ts'],
    ['c/1.ts', 'c/2.ts'],
  ];
  expect(findFolderCircle(imports)).toEqual([]);
});

test('a folder and its subfolder make a circle through different files', () => {
  const circle: Import[] = [
    ['a/1.ts', 'a/b/1.ts'],
    ['a/b/2.ts', 'a/2.ts'],
  ];
  expect(findFolderCircle([['c/1.ts', 'a/1.ts'], ...circle])).toEqual(circle);
});

test('a circle through three folders is found', () => {
  const circle: Import[] = [
    ['a/1.ts', 'b/1.ts'],
    ['b/2.ts', 'c/1.ts'],
    ['c/2.ts', 'a/2.ts'],
  ];
  expect(findFolderCircle(circle)).toEqual(circle);
});
