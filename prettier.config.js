export default {
  printWidth: 110,
  plugins: ["prettier-plugin-tailwindcss"],
  tailwindStylesheet: "./app/shell/theme.css",
  tailwindFunctions: ["cva", "clsx"],
};
