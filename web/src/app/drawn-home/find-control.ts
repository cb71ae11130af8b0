import { CONTROL_IDS } from '../shell/control-ids';

export function findControl<Type extends HTMLElement>(name: keyof typeof CONTROL_IDS): Type {
  return document.getElementById(CONTROL_IDS[name]) as Type;
}
