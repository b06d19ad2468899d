/** No tailwind-merge: it would cost a phone 8 KB, and no component here overrides a variant's class. */
export { clsx as cn } from "clsx";
