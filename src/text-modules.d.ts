// The bundler inlines these files as text.
declare module '*.md' {
  const text: string;
  export default text;
}

declare module '*.yml' {
  const text: string;
  export default text;
}

declare module '*/preload.cjs' {
  const text: string;
  export default text;
}

declare module '*/vitest-reporter.mjs' {
  const text: string;
  export default text;
}

declare module '*/relay.cjs' {
  const text: string;
  export default text;
}

declare module '*.py' {
  const text: string;
  export default text;
}

/** Compressed with Brotli, in base64. */
declare module '*.wasm' {
  const packed: string;
  export default packed;
}

declare module '*.css' {
  const text: string;
  export default text;
}
