import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, test } from 'vitest';
import { playRunner } from './runner-scenario.js';
import { toolPath } from './tools.js';

const REPOSITORY = '/usr/share/maven-repo';
const JAVA = {
  isSlow: true,
  code: (factor) => ({
    'src/main/java/Scale.java': `class Scale {\n  static int of(int n) {\n    return n * ${factor};\n  }\n}\n`,
  }),
  tests: (...cases) => ({
    'src/test/java/ScaleTest.java': `import org.junit.*;\n\npublic class ScaleTest {\n  @Test @Ignore public void later() {}\n${cases.map(([n, wanted]) => `  @Test public void of${n}() { Assert.assertEquals(${wanted}, Scale.of(${n})); }\n`).join('')}}\n`,
  }),
  other: {
    'src/test/java/OtherTest.java':
      'public class OtherTest {\n  @org.junit.Test public void other() throws Exception {\n    new java.io.FileWriter(System.getenv("HOME") + "/others", true).append("run\\n").close();\n  }\n}\n',
  },
};

function pom() {
  const plugin = (name) => {
    const versions = readdirSync(`${REPOSITORY}/org/apache/maven/plugins/${name}`);
    const newest = versions.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).at(-1);
    return `<plugin><artifactId>${name}</artifactId><version>${newest}</version></plugin>`;
  };
  return `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>scale</artifactId><version>1</version>
    <properties><maven.compiler.source>11</maven.compiler.source><maven.compiler.target>11</maven.compiler.target></properties>
    <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
    <build><plugins>${['resources', 'compiler', 'surefire'].map((name) => plugin(`maven-${name}-plugin`)).join('')}</plugins></build></project>`;
}

describe.concurrent('the referee asks', () => {
  test('Maven', (context) =>
    playRunner(
      {
        ...JAVA,
        command: `/usr/bin/mvn --batch-mode --offline -Dmaven.repo.local=${REPOSITORY} test`,
        env: { MAVEN_OPTS: '-XX:TieredStopAtLevel=1' },
        tools: ['java', 'expr', 'which'],
        files: { 'pom.xml': pom(), '.gitignore': 'target\n' },
      },
      context,
    ));

  test('Gradle', (context) =>
    playRunner(
      {
        ...JAVA,
        command: 'gradle --offline --no-daemon test',
        path: [dirname(toolPath('gradle'))],
        tools: ['xargs'],
        env: { JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC' },
        files: {
          'build.gradle':
            "plugins { id 'java' }\ndependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }\n",
          '.gitignore': 'build\n.gradle\n',
        },
      },
      context,
    ));
});
