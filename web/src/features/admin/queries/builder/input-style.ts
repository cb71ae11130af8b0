export const INPUT = { size: 'small', sx: { flex: '1 1 150px', maxWidth: { sm: 220 } } } as const;
