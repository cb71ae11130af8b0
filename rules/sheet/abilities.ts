export const ACTION_KINDS = ['MAIN_ACTION', 'MINOR_ACTION', 'REACTION', 'PASSIVE'] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

export const ABILITIES_PER_CHARACTER = 2;
