import type { Phase } from '../../config/schema.ts';
import { prepareBuild } from './build.ts';
import { judgeBuild } from './build-verdict.ts';
import type { PhaseSteps } from './phase.ts';
import { judgePlan, preparePlan } from './plan.ts';
import { judgeReview, prepareReview } from './review.ts';

export const PHASES: Record<Phase, PhaseSteps> = {
  plan: { prepare: preparePlan, judge: judgePlan },
  build: { prepare: prepareBuild, judge: judgeBuild },
  review: { prepare: prepareReview, judge: judgeReview },
};
