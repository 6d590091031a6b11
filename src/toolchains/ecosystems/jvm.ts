import { type Ecosystem, type Folder, type Found, type Place, versionInput, type WorkflowStep } from './ecosystem.ts';

const GRADLE_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

export const jvm: Ecosystem = {
  manifests: /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/,
  commands: /\b(mvnw?|gradlew?)\b/,
  detect,
  runnerSteps: { maven: setUpJava, gradle: setUpJava },
  // The wrapper gets Gradle from github.com. Maven's comes from the registry.
  fetchAhead: (command) => (command.startsWith('./gradlew') ? './gradlew --no-daemon help' : undefined),
  hosts: {
    ownFiles: /^(pom\.xml|(gradle|maven)-wrapper\.properties|(build|settings)\.gradle(\.kts)?)$/,
    homeFiles: ['.m2/settings.xml'],
    usual: [
      'repo.maven.apache.org',
      'repo1.maven.org',
      'plugins.gradle.org',
      'plugins-artifacts.gradle.org',
      'dl.google.com',
      'download.jetbrains.com',
      'download-cdn.jetbrains.com',
    ],
  },
  home: {
    tools: [
      '.m2/repository',
      '.m2/wrapper',
      '.m2/toolchains.xml',
      '.gradle/caches',
      '.gradle/wrapper',
      '.gradle/jdks',
      '.konan',
      '.sdkman/candidates',
    ],
    variables: ['JAVA_HOME', 'MAVEN_HOME', 'ANDROID_HOME'],
    moved: { '.gradle': 'GRADLE_USER_HOME' },
    settings: ['.m2/settings.xml'],
    credentials: ['.gradle/gradle.properties'],
    tokens: /^(MAVEN|ORG_GRADLE_PROJECT)_/,
  },
};

function detect({ has }: Folder): Found[] {
  const maven = has('mvnw') ? './mvnw' : 'mvn';
  const gradle = has('gradlew') ? './gradlew' : 'gradle';
  const found: Found[] = [];
  if (has('pom.xml')) found.push({ toolchain: 'maven', gates: { maven: `${maven} -B test` } });
  if (GRADLE_FILES.some(has)) found.push({ toolchain: 'gradle', gates: { gradle: `${gradle} --no-daemon test` } });
  return found;
}

function setUpJava(place: Place): WorkflowStep[] {
  const version = versionInput(place, 'java', ['.java-version'], 21);
  return [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...version } }];
}
