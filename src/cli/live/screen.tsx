import { Box, type Key, Text, type TextProps, useInput } from 'ink';
import type { ReactElement } from 'react';
import type { Row } from './layout.ts';
import type { Tone } from './model.ts';

const STYLES: Record<Tone, TextProps> = {
  plain: {},
  quiet: { dimColor: true },
  strong: { bold: true },
  tool: { color: 'cyan' },
  good: { color: 'green' },
  warning: { color: 'yellow' },
  bad: { color: 'red' },
};

interface ScreenProps {
  rows: readonly Row[];
  hasColour: boolean;
  onKey(input: string, key: Key): void;
}

export function Screen({ rows, hasColour, onKey }: ScreenProps): ReactElement {
  useInput(onKey);
  return (
    <Box flexDirection="column">
      {[...rows.entries()].map(([line, pieces]) => (
        <Box key={line} height={1}>
          <Text wrap="truncate-end">
            {[...pieces.entries()].map(([place, { text, tone }]) => (
              <Text key={place} {...(hasColour && STYLES[tone])}>
                {text}
              </Text>
            ))}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
