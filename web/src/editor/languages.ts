// Highlighting for each value of `razbor trace --syntax`.
import { StreamLanguage, type StreamParser } from '@codemirror/language';
import { c, cpp } from '@codemirror/legacy-modes/mode/clike';
import { python } from '@codemirror/legacy-modes/mode/python';
import type { Extension } from '@codemirror/state';

interface Lexicon {
  /** Lower-case words, by the style that they get. */
  words: Record<string, string>;
  ignoresCase: boolean;
  lineComment: string;
  blockComments: [opening: string, closing: string][];
  string: RegExp;
}

const PASCAL: Lexicon = {
  words: {
    keyword: `and array begin case const div do downto else end file for foreach function goto if in
      label loop mod not of or procedure program record repeat sequence set shl shr step then to
      type until uses var while with xor`,
    typeName: `biginteger boolean byte cardinal char double extended int64 integer longint longword
      qword real shortint single smallint string text word`,
    atom: 'false nil true',
  },
  ignoresCase: true,
  lineComment: '//',
  blockComments: [
    ['{', '}'],
    ['(*', '*)'],
  ],
  string: /^'[^']*'?/,
};

const KUMIR: Lexicon = {
  words: {
    keyword: `алг арг аргрез ввод все всё выбор вывод выход дано для до если знач и или иначе исп
      использовать кон кон_исп кц кц_при надо нач не нц от пока при раз раза рез то утв шаг`,
    typeName: 'вещ вещтаб лит литтаб лог логтаб сим симтаб таб файл цел целтаб',
    atom: 'да нет нс',
  },
  ignoresCase: false,
  lineComment: '|',
  blockComments: [],
  string: /^("[^"]*"?|'[^']*'?)/,
};

/** The state is the closing of the comment that is open, if one is. */
function parserOf(lexicon: Lexicon): StreamParser<{ closing?: string }> {
  const styles = new Map(
    Object.entries(lexicon.words).flatMap(([style, words]) =>
      words.split(/\s+/).map((word) => [word, style]),
    ),
  );
  return {
    startState: () => ({}),
    languageData: { commentTokens: { line: lexicon.lineComment } },
    token(stream, state) {
      state.closing ??= lexicon.blockComments.find(([opening]) => stream.match(opening))?.[1];
      if (state.closing) {
        if (!stream.skipTo(state.closing)) stream.skipToEnd();
        else if (stream.match(state.closing)) state.closing = undefined;
        return 'comment';
      }
      if (stream.match(lexicon.lineComment)) {
        stream.skipToEnd();
        return 'comment';
      }
      if (stream.match(lexicon.string)) return 'string';
      if (stream.match(/^(\d+(\.\d+)?(e[+-]?\d+)?|\$[\da-f]+)/i)) return 'number';
      if (!stream.match(/^[\p{L}_][\p{L}\d_]*/u)) stream.next();
      const word = stream.current();
      return styles.get(lexicon.ignoresCase ? word.toLowerCase() : word) ?? null;
    },
  };
}

const pascal = StreamLanguage.define(parserOf(PASCAL));

export const SYNTAXES: { name: string; title: string; highlighting: Extension }[] = [
  { name: 'pascalabc', title: 'PascalABC.NET', highlighting: pascal },
  { name: 'fpc', title: 'Free Pascal', highlighting: pascal },
  { name: 'turbo', title: 'Turbo Pascal', highlighting: pascal },
  { name: 'python', title: 'Python', highlighting: StreamLanguage.define(python) },
  { name: 'cpp', title: 'C++', highlighting: StreamLanguage.define(cpp) },
  { name: 'c', title: 'C', highlighting: StreamLanguage.define(c) },
  { name: 'kumir', title: 'КуМир', highlighting: StreamLanguage.define(parserOf(KUMIR)) },
];

export const SYNTAX_CHOICES = SYNTAXES.map(({ name, title }): [string, string] => [name, title]);
