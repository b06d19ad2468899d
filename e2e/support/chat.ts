export const composer = (page) => page.getByLabel("Escriba un mensaje");
export const log = (page) => page.getByRole("log");
