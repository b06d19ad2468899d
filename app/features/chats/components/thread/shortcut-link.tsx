import { Link, type LinkProps } from "@remix-run/react";
import { useSearchLink } from "~/components/use-search-link";

/** Changes the compose form at once. With no script it loads the page again, with the form as the URL asks. */
export function ShortcutLink({
  dialog,
  onUse,
  ...props
}: Omit<LinkProps, "to"> & { dialog: string | null; onUse: () => void }) {
  return (
    <Link
      to={useSearchLink()({ dialog })}
      onClick={(event) => {
        event.preventDefault();
        onUse();
      }}
      {...props}
    />
  );
}
