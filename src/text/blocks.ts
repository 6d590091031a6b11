import MarkdownIt from 'markdown-it';

/** Finds Markdown's blocks, and leaves the text inside them unparsed. */
export const blockParser = new MarkdownIt({ html: true }).disable('inline');
