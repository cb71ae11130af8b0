import { invalid, type Refusal } from '../../../platform/refusal';

/** Refuses the faces of real dice, and names the dice that were expected. */
export function wrongFaces(sides: number[]): Refusal {
  return invalid('faces', 'facesInvalid', {
    dice: sides.map((each) => `d${each}`).join(', ') || '–',
  });
}
