import {
  Briefcase,
  Cake,
  ClipboardList,
  GraduationCap,
  HeartPulse,
  House,
  Languages,
  Plane,
  Sprout,
  Users,
  Wallet,
  type LucideIcon,
} from "lucide-react";
import { NamedIcon } from "~/components/named-icon";

/** A group may also name one of these of Lucide's. */
const groupIcons = {
  "clipboard-list": ClipboardList,
  cake: Cake,
  "graduation-cap": GraduationCap,
  languages: Languages,
  briefcase: Briefcase,
  wallet: Wallet,
  users: Users,
  house: House,
  plane: Plane,
  "heart-pulse": HeartPulse,
  sprout: Sprout,
};

/** A program may have named an icon that is not among ours. */
export function GroupIcon({ name }: { name: string | null }) {
  const Icon = new Map<unknown, LucideIcon>(Object.entries(groupIcons)).get(name) ?? ClipboardList;
  return (
    <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-primary-soft text-primary">
      <NamedIcon name={name} fallback={<Icon />} />
    </span>
  );
}
