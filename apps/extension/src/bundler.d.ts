/** The address of a script that is bundled apart, to be injected later. */
declare module "url:*" {
  const address: string;
  export default address;
}

declare module "data-text:*" {
  const text: string;
  export default text;
}

declare module "*.css";
