/** OWASP asks for 15 characters where there is no second factor. */
export const passwordLength = { minimum: 15, maximum: 200 };
