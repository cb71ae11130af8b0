import { distanceBetween, type Zone } from './scene';
import { withSpots, type Spot } from './zone-spots';

function zonesOn(...spots: (Spot | null)[]): Zone[] {
  return spots.map((spot, index) => ({ id: String(index), name: `Zone ${index}`, spot }));
}

function nearIdsOf(zones: Zone[], from: string): string[] {
  return zones.map(({ id }) => id).filter((id) => distanceBetween(zones, from, id) === 'NEAR');
}

test('six unplaced zones form a path, on which each is Near only those listed beside it', () => {
  const zones = zonesOn(null, null, null, null, null, null);
  expect(zones.map(({ id }) => nearIdsOf(zones, id))).toEqual([
    ['1'],
    ['0', '2'],
    ['1', '3'],
    ['2', '4'],
    ['3', '5'],
    ['4'],
  ]);
});

test('placed zones are Near if they share a side, and Far across a corner or a gap', () => {
  const zones = zonesOn('LEFT', 'RIGHT', 'TOP', 'TOP_LEFT', 'BOTTOM_LEFT');
  expect(zones.map(({ id }) => distanceBetween(zones, '0', id))).toEqual([
    'CLOSE',
    'FAR',
    'FAR',
    'NEAR',
    'NEAR',
  ]);
});

test('an unplaced zone goes beside the one before it, and never on a placed one', () => {
  const zones = withSpots(zonesOn(null, 'TOP_LEFT', null, 'BOTTOM_LEFT'));
  expect(zones.map(({ spot }) => spot)).toEqual(['BOTTOM', 'TOP_LEFT', 'TOP', 'BOTTOM_LEFT']);
});
