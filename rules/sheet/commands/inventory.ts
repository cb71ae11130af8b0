import { HP_WHEN_REVIVED, MAX_INVENTORY } from '../../play';
import { type CarriedItem, type CharacterSheet, numbersOf } from '../character-sheet';
import type { Patch } from './change';
import type { Obstacle } from './command';

export function findItem(sheet: CharacterSheet, itemId: string): CarriedItem | undefined {
  return sheet.inventory.find(({ id }) => id === itemId);
}

/** Returns the reason why the character cannot carry another item, or null if it can. */
export function addItemObstacle(sheet: CharacterSheet): Obstacle | null {
  const isFull = sheet.inventory.length >= MAX_INVENTORY;
  return isFull ? { reason: 'inventoryFull', max: MAX_INVENTORY } : null;
}

export function addItem(sheet: CharacterSheet, item: CarriedItem): Patch | Obstacle {
  return addItemObstacle(sheet) ?? { inventory: [...sheet.inventory, item] };
}

export function dropItem(sheet: CharacterSheet, itemId: string): Patch | Obstacle {
  const item = findItem(sheet, itemId);
  if (!item) return { reason: 'itemNotCarried' };
  return { inventory: sheet.inventory.filter((other) => other !== item) };
}

/**
 * `healing` is what the item's dice gave, or null if it is not used to heal its carrier. A roll of
 * 1d4-2 can be negative, but never hurts, and always gets the downed up.
 */
export function useItem(
  sheet: CharacterSheet,
  itemId: string,
  healing: number | null,
): Patch | Obstacle {
  const item = findItem(sheet, itemId);
  if (!item) return { reason: 'itemNotCarried' };
  if (item.usesLeft === 0) return { reason: 'noUsesLeft' };
  if (healing !== null && sheet.hp >= numbersOf(sheet).maxHp) return { reason: 'alreadyAtFullHp' };

  const used = { ...item, usesLeft: item.usesLeft === null ? null : item.usesLeft - 1 };
  return {
    inventory: sheet.inventory.map((other) => (other === item ? used : other)),
    hp: healing === null ? sheet.hp : Math.max(HP_WHEN_REVIVED, sheet.hp, sheet.hp + healing),
  };
}

/** An item never gets more charges than it had when new. */
export function returnCharge(sheet: CharacterSheet, itemId: string): Patch | Obstacle {
  const item = findItem(sheet, itemId);
  if (!item) return { reason: 'itemNotCarried' };
  if (item.usesLeft === null || item.usesLeft >= (item.uses ?? 0)) return {};
  const refilled = { ...item, usesLeft: item.usesLeft + 1 };
  return { inventory: sheet.inventory.map((other) => (other === item ? refilled : other)) };
}
