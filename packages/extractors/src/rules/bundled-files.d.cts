declare const files: readonly unknown[];
export = files;
