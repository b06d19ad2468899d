import { Form, Link, useLocation, useNavigation, useSearchParams, useSubmit } from "@remix-run/react";
import { Search } from "lucide-react";
import { useEffect, useId, useRef, type FormEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "~/components/ui/button";
import { Input, Select, type SelectProps } from "~/components/ui/input";
import { parseDay } from "~/platform/days";

const typingPause = 300;

interface Props {
  /** The parameters that a change of filter leaves as they are. The rest, such as the page, start afresh. */
  keeps?: string[];
  className?: string;
  /** What its button says where there is no script. */
  submit?: string;
  children: ReactNode;
}

/** Keeps its fields in the URL. With script it applies them as they change. */
export function Filters({
  keeps = ["sort", "size", "layout"],
  className = "flex flex-wrap items-center gap-2",
  submit: submitLabel,
  children,
}: Props) {
  const { t } = useTranslation();
  const submit = useSubmit();
  const { pathname } = useLocation();
  const [parameters] = useSearchParams();
  const timer = useRef<number>();
  useEffect(() => () => clearTimeout(timer.current), []);

  function apply(event: FormEvent<HTMLFormElement>, delay: number): void {
    const filled = [...new FormData(event.currentTarget)].filter(([, value]) => value) as [string, string][];
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      submit(new URLSearchParams(filled), { action: pathname, replace: true, preventScrollReset: true });
    }, delay);
  }

  return (
    <Form
      role="search"
      action={pathname}
      onChange={(event) => apply(event, event.target instanceof HTMLSelectElement ? 0 : typingPause)}
      onSubmit={(event) => {
        event.preventDefault();
        apply(event, 0);
      }}
      className={className}
    >
      {keeps.map(
        (name) =>
          parameters.has(name) && (
            <input key={name} type="hidden" name={name} value={parameters.get(name) ?? ""} />
          ),
      )}
      {children}
      <div className="hidden noscript:block">
        <Button variant="outline">{submitLabel ?? t("search")}</Button>
      </div>
    </Form>
  );
}

/** A filter's control follows the URL when a link or Back changes it, but not while it is being typed in. */
function useFilterControl<Element extends HTMLInputElement | HTMLSelectElement>(name: string) {
  const ref = useRef<Element>(null);
  const value = useSearchParams()[0].get(name) ?? "";
  const isIdle = useNavigation().state === "idle";
  const applied = useRef(value);
  useEffect(() => {
    if (!isIdle || applied.current === value) return;
    applied.current = value;
    if (ref.current && ref.current !== document.activeElement) ref.current.value = value;
  }, [value, isIdle]);
  return { ref, name, defaultValue: value };
}

export function SearchFilter({ name = "q", label }: { name?: string; label: string }) {
  return (
    <div className="relative min-w-0 grow-[3] basis-80 lg:basis-60">
      <Search className="pointer-events-none absolute inset-y-0 left-3 my-auto text-muted-foreground" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        maxLength={200}
        className="indent-6"
        {...useFilterControl<HTMLInputElement>(name)}
      />
    </div>
  );
}

/** Until something is chosen it shows its own name. With nothing to choose from it is not drawn. */
export function SelectFilter({ name, label, ...props }: SelectProps & { name: string; label: string }) {
  const control = useFilterControl<HTMLSelectElement>(name);
  if (props.options.length === 0) return null;
  return (
    <div className="min-w-0 grow basis-34 md:max-w-52">
      <Select aria-label={label} blank={label} {...control} {...props} />
    </div>
  );
}

/** A day that cannot be read is not applied, and says so once the typing is over. */
export function DayFilter({ name, label }: { name: string; label: string }) {
  const { t } = useTranslation(["common", "input"]);
  const control = useFilterControl<HTMLInputElement>(name);
  const errorId = useId();
  const value = control.defaultValue.trim();
  const isUnread = value !== "" && !parseDay(value);
  return (
    <div className="group min-w-0 grow basis-34 md:max-w-44">
      <Input
        inputMode="numeric"
        autoComplete="off"
        aria-label={label}
        placeholder={`${label} ${t("dayFormat")}`}
        aria-invalid={isUnread || undefined}
        aria-describedby={isUnread ? errorId : undefined}
        {...control}
      />
      {isUnread && (
        <p id={errorId} className="mt-1 text-xs font-medium text-destructive group-focus-within:hidden">
          {t("input:errors.day", { value })}
        </p>
      )}
    </div>
  );
}

export function ClearFilters() {
  const { t } = useTranslation();
  return (
    <Link to={useLocation().pathname} className="link">
      {t("clearFilters")}
    </Link>
  );
}

export function useIsFiltered(): boolean {
  const [parameters] = useSearchParams();
  return [...parameters].some(
    ([name, value]) => value && !["sort", "size", "dialog", "find", "layout"].includes(name),
  );
}
