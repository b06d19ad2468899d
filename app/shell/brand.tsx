import { useRootData } from "./root-data";

export function Brand({ name }: { name: "productName" | "companyName" }) {
  const { firm } = useRootData();
  return (
    <span className="flex min-w-0 items-center gap-2.5 text-base font-semibold tracking-tight">
      <img src="/favicon.svg" alt="" width={28} height={28} />
      <span className="truncate">{firm[name]}</span>
    </span>
  );
}
