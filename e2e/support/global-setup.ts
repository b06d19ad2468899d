export { discardStaleOriginals as default } from "./data-folders";
