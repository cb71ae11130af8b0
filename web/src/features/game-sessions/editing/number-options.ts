export function numberOptions({
  min,
  max,
}: {
  min: number;
  max: number;
}): { value: string; label: string }[] {
  return Array.from({ length: max - min + 1 }, (_, index) => {
    const number = String(min + index);
    return { value: number, label: number };
  });
}
