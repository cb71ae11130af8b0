export { stopSite as default } from './start-site';
