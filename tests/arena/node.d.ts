// Lets scripts/lint check node-worker.cjs without Node's own types, which not every package of Node.js has.
declare const process: any;
declare const console: any;
declare function require(name: string): any;
declare module "child_process";
declare module "fs";
declare module "module";
declare module "path";
declare module "readline";
declare module "url";
declare module "vm";
