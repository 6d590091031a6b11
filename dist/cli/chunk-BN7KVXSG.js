import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  statusOf,
  unlessMissing
} from "./chunk-A2BAFKIT.js";
import {
  RunError,
  WORKFLOW_PATH
} from "./chunk-MWCTTZME.js";
import {
  messageOf
} from "./chunk-4R6JIO5C.js";

// src/setup/repository-settings.ts
import { basename } from "node:path";
var PULL_REQUEST_SETTING = '"Allow GitHub Actions to create and approve pull requests"';
var RepositorySettings = class {
  name;
  #github;
  constructor(github) {
    this.#github = github;
    this.name = `${github.repo.owner}/${github.repo.repo}`;
  }
  defaultBranch() {
    return this.#needing("Metadata: read", async ({ rest, repo }) => {
      const repository = await unlessMissing(rest.repos.get(repo));
      if (repository) return repository.default_branch;
      throw new RunError(
        `${this.name} does not exist, or the token may not see it. Check "origin" and the token's repositories.`
      );
    });
  }
  hasLabel(name) {
    return this.#needing(
      "Issues: read",
      async ({ rest, repo }) => Boolean(await unlessMissing(rest.issues.getLabel({ ...repo, name })))
    );
  }
  async createLabel(name) {
    const description = "Ralph works on this issue";
    await this.#needing(
      "Issues: write",
      ({ rest, repo }) => rest.issues.createLabel({ ...repo, name, color: "fbca04", description })
    );
  }
  /** The repository's, and those that its organisation shares with it. A refusal names the `access` that the caller needs. */
  secretNames(access) {
    return this.#needing(`Secrets: ${access}`, async ({ rest, repo, paginate }) => {
      const own = await paginate(rest.actions.listRepoSecrets, repo);
      const shared = await paginate(rest.actions.listRepoOrganizationSecrets, repo).catch(noneOutsideOrganisations);
      return [...own, ...shared].map(({ name }) => name);
    });
  }
  async storeSecret(name, value) {
    const { default: sodium } = await import("./libsodium-wrappers-2DJG65JH.js");
    await sodium.ready;
    const base64 = sodium.base64_variants.ORIGINAL;
    await this.#needing("Secrets: write", async ({ rest, repo }) => {
      const { key, key_id } = (await rest.actions.getRepoPublicKey(repo)).data;
      const sealed = sodium.to_base64(sodium.crypto_box_seal(value, sodium.from_base64(key, base64)), base64);
      await rest.actions.createOrUpdateRepoSecret({ ...repo, secret_name: name, key_id, encrypted_value: sealed });
    });
  }
  /** As a workflow gets it: the repository's, or else its organisation's. */
  variable(name) {
    return this.#needing("Variables: read", async ({ rest, repo, paginate }) => {
      const own = await unlessMissing(rest.actions.getRepoVariable({ ...repo, name }));
      if (own) return own.value;
      const shared = await paginate(rest.actions.listRepoOrganizationVariables, repo).catch(noneOutsideOrganisations);
      return shared.find((variable) => variable.name === name)?.value;
    });
  }
  mayActionsOpenPulls() {
    return this.#needing("Administration: read", async ({ rest, repo }) => {
      const { data } = await rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo);
      return data.can_approve_pull_request_reviews;
    });
  }
  async letActionsOpenPulls() {
    await this.#needing("Administration: write", async ({ rest, repo }) => {
      await rest.actions.setGithubActionsDefaultWorkflowPermissionsRepository({ ...repo, can_approve_pull_request_reviews: true }).catch((error) => {
        if (statusOf(error) !== 409) throw error;
        throw new RunError(
          "The organisation forbids it. An owner must first turn it on in the organisation's settings."
        );
      });
    });
  }
  /** Undefined while GitHub has not seen the workflow. */
  workflowState() {
    return this.#needing("Actions: read", async ({ rest, repo }) => {
      const workflow = await unlessMissing(rest.actions.getWorkflow({ ...repo, workflow_id: basename(WORKFLOW_PATH) }));
      return workflow?.state;
    });
  }
  /** The active rules for a branch, which need not exist. */
  rulesFor(branch) {
    return this.#needing(
      "Metadata: read",
      ({ rest, repo, paginate }) => paginate(rest.repos.getBranchRules, { ...repo, branch }).catch((error) => {
        if (/upgrade to/i.test(messageOf(error))) return [];
        throw error;
      })
    );
  }
  async #needing(permission, call) {
    try {
      return await call(this.#github);
    } catch (error) {
      throw error instanceof RunError ? error : new RunError(this.#explain(error, permission));
    }
  }
  #explain(error, permission) {
    const status = statusOf(error);
    const said = messageOf(error).replace(/ - https:.*/, "");
    if (status === 401) return 'GitHub does not accept the token. Renew GH_TOKEN, or run "gh auth login".';
    if (status !== 403 && status !== 404 || /rate limit|SAML|archived/i.test(said))
      return `The request to GitHub failed: ${said}`;
    const role = permission.startsWith("Administration") ? ", and its owner must be an admin there" : "";
    return `The token lacks the permission "${permission}" on ${this.name}. A classic token needs the scope "repo"${role}.`;
  }
};
function noneOutsideOrganisations(error) {
  if (statusOf(error) === 404 || statusOf(error) === 422) return [];
  throw error;
}

export {
  PULL_REQUEST_SETTING,
  RepositorySettings
};
