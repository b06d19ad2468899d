export function Progress({ value, total, label }: { value: number; total: number; label: string }) {
  return (
    <progress
      value={value}
      max={total}
      aria-label={label}
      className="block h-1.5 w-full appearance-none overflow-hidden rounded-full bg-muted [&::-moz-progress-bar]:bg-primary [&::-webkit-progress-bar]:bg-muted [&::-webkit-progress-value]:bg-primary"
    />
  );
}
