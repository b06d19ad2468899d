import {
  Bell,
  FileUp,
  FolderPlus,
  Hourglass,
  ListChecks,
  Mail,
  MessageCircle,
  Milestone,
  Tag,
  UserCheck,
  Webhook,
  type LucideIcon,
} from "lucide-react";
import type { actionKinds } from "../kinds";

export const actionIcons: Record<(typeof actionKinds)[number], LucideIcon> = {
  mail: Mail,
  whatsapp: MessageCircle,
  notify: Bell,
  task: ListChecks,
  assign: UserCheck,
  tag: Tag,
  stage: Milestone,
  document: FileUp,
  proceeding: FolderPlus,
  wait: Hourglass,
  webhook: Webhook,
};
