/** Made by a plugin in vite.config.ts. */
declare module "virtual:advice-worker" {
  const url: string;
  export default url;
}
