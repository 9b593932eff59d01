// All that the JavaScript sample needs of Node.js.
declare const process: { argv: string[] };
