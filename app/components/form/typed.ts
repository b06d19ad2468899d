/** What a form's controls hold, less passwords and files. */
export type Typed = [name: string, value: string][];

const controlsOf = (form: HTMLFormElement) => [
  ...form.querySelectorAll<HTMLInputElement>(
    "[name]:not([type=hidden], [type=file], [name*=password i], button)",
  ),
];

const isTickable = ({ type }: HTMLInputElement): boolean => type === "radio" || type === "checkbox";

export const readTyped = (form: HTMLFormElement): Typed =>
  controlsOf(form)
    .filter((control) => !isTickable(control) || control.checked)
    .map(({ name, value }) => [name, value]);

export function restoreTyped(form: HTMLFormElement, typed: Typed): void {
  const controls = controlsOf(form);
  for (const control of controls) {
    const values = typed.filter(([name]) => name === control.name).map(([, value]) => value);
    const place = controls.filter(({ name }) => name === control.name).indexOf(control);
    if (isTickable(control)) control.checked = values.includes(control.value);
    else control.value = values[place] ?? control.value;
  }
}
