// Probes must leave any code valid, and tell which of its lines run. Each line that ends in "never" is one that does not.

import { delimiter, dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { listFolder } from '../../src/git/files.ts';
import { parse } from '../../src/toolchains/syntax/parse.ts';
import { withProbes } from '../../src/toolchains/syntax/probes.ts';
import { stepsIn } from '../../src/toolchains/syntax/steps.ts';
import { createMachine, findTool, ROOT, writeFiles } from '../support/machine.js';
import { toolPath } from './tools.js';

const TYPESCRIPT = `'use strict'
declare const far: { a: 1 }
interface Shape { size: number }
function pick(a: number): number
function pick(a: number, b?: number): number {
  if (b) return b
  else if (a > 9)
    return 9 // never
  outer: for (const n of [1, 2]) while (n) continue outer
  switch (a) {
    case 1:
      a += 1
    default:
      return a
  }
}
class Base { constructor(public size: number) {} }
class Box extends Base implements Shape {
  sides = 4
  constructor() {
    super(2)
    ;[this.sides] = [pick(1)]
  }
  get area() {
    return this.size ** 2 // never
  }
}
const curried = (a: number) => (b: number) => ({ sum: a + b })
const idle = async () =>
  new Box() // never
const side = pick(1) > 9
  ? { far } // never
  : 0
export const made = [curried(1)(2), new Box(), idle]
`;

const PYTHON = `"""A module."""
from __future__ import annotations
import enum, functools

class Colour(enum.Enum):
    """Its text."""
    RED = 1

@functools.cache
def pick(a):
    """Its text."""
    global seen
    seen = a; b = a
    if a > 9: a = 9
    elif a < 0:
        raise ValueError(a)  # never
    for n in range(2):
        try:
            with open(__file__):
                continue
        except OSError:
            return None  # never
    match b:
        case 1:
            return a
        case _:
            return 0  # never

assert pick(1) == 1 and pick.__doc__ == Colour.__doc__ and len(Colour) == 1
`;

const GO = `package main

import "fmt"

const limit = 9

func pick(a any) (n int) {
	defer func() { n++ }()
	switch v := a.(type) {
	case int:
		n = v
	default:
		panic(v) // never
	}
outer:
	for range 2 {
		switch {
		case n > 0:
			fallthrough
		case n > limit:
			continue outer
		}
	}
	if n > limit {
		return limit // never
	} else if n > 0 {
		return n
	}
	return 0 // never
}

func main() { fmt.Println(pick(1)) }
`;

const RUST = `#![deny(warnings)]
const fn limit() -> u8 {
    9
}

fn pick(a: Option<u8>) -> u8 {
    use std::cmp::min;
    #[cfg(windows)]
    // Only there.
    missing();
    let Some(n) = a else {
        return 0; // never
    };
    let double = |n: u8| n * 2;
    match n {
        0 => unreachable!(), // never
        _ if n > limit() => {
            limit() // never
        }
        _ => min(double(n), limit()),
    }
}

fn main() {
    assert_eq!(pick(Some(1)), 2);
}
`;

const JAVA = `public class Pick {
  final int size;
  Pick() {
    this(1);
  }
  Pick(int size) {
    super();
    this.size = size;
  }
  int pick(int a) {
    Runnable idle = () -> {
      System.exit(1); // never
    };
    if (a > 9)
      return 9; // never
    else for (int n : new int[] {1}) a += n;
    switch (a) {
      case 0:
        throw new Error(); // never
      default:
        break;
    }
    return switch (a) {
      case 2 -> a;
      default -> {
        yield 0; // never
      }
    };
  }
  public static void main(String[] words) {
    new Pick().pick(1);
  }
}
`;

const linker = `${process.arch === 'x64' ? 'x86_64' : 'aarch64'}-conda-linux-gnu-gcc`;

test.concurrent.for([
  [
    'pick.ts',
    TYPESCRIPT,
    `${ROOT}node_modules/.bin/tsc --strict --target es2022 --module nodenext pick.ts && node pick.js`,
  ],
  ['pick.py', PYTHON, 'python3 pick.py'],
  ['pick.go', GO, 'go vet pick.go && go run pick.go'],
  ['pick.rs', RUST, `rustc --edition 2021 -Clinker=${linker} pick.rs && ./pick`],
  ['Pick.java', JAVA, `${findTool('java')} Pick.java`],
])('in %s', async ([path, text, command], { onTestFinished }) => {
  const machine = createMachine();
  onTestFinished(machine.remove);
  const root = await parse(text, path);
  const steps = [...new Set(stepsIn(root, path).values())];
  const probed = withProbes({ path, text, root }, new Map(steps.map((step, id) => [step, id])), machine.env.TMPDIR);
  writeFiles(machine.dir, { [join('work', path)]: probed });
  const PATH = [machine.bin, ...['pytest', 'go', 'cargo'].map((tool) => dirname(toolPath(tool)))].join(delimiter);
  const env = { ...machine.env, PATH, CGO_ENABLED: '0', GOTOOLCHAIN: 'local' };
  await execa('sh', ['-c', command], { cwd: join(machine.dir, 'work'), env, extendEnv: false });

  const ran = listFolder(machine.env.TMPDIR).flatMap((id) => steps[id]?.node.line ?? []);
  const idle = steps.map(({ node }) => node.line).filter((line) => !ran.includes(line));
  const marked = text.split('\n').flatMap((line, index) => (line.endsWith('never') ? index + 1 : []));
  expect([...new Set(idle)]).toEqual(marked);
});
