import { useRootData } from "./root-data";

export function Footer() {
  const { firm, year } = useRootData();
  return (
    <footer className="px-4 py-4 text-center text-xs text-muted-foreground">{`${firm.companyName} © ${year}`}</footer>
  );
}
