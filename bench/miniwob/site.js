// Serves the MiniWoB++ pages, adding only a seed, a longer time limit and a report of the reward.

import { folder, startSite } from '../../tests/support/site.js';

const TIME_LIMIT_MS = 300_000;

const ADDITIONS = `<script>{
  const { startEpisodeReal, endEpisode } = core;
  core.startEpisodeReal = () => {
    Math.seedrandom(core.QueryString.seed);
    core.EPISODE_MAX_TIME = ${TIME_LIMIT_MS};
    startEpisodeReal();
  };
  core.endEpisode = (reward, ...rest) => {
    if (core.EP_TIMER !== null) fetch('/reward' + location.search + '&value=' + reward);
    endEpisode(reward, ...rest);
  };
}</script>`;

/** @param {string} pages The folder that holds `miniwob/` and `core/`. */
export async function startTasks(pages) {
  const files = folder(pages);
  /** @param {{ path: string, rest: string }} request */
  const serve = async (request) => {
    const reply = await files(request);
    return request.path.endsWith('.html') ? { ...reply, body: reply.body + ADDITIONS } : { ...reply, headers: { ...reply.headers, 'cache-control': 'max-age=3600' } };
  };
  const site = await startSite({ '/*': serve, '/reward': '' });
  return {
    allow: site.allow,
    close: site.close,
    /** @type {(task: string, seed: number) => string} */
    url: (task, seed) => site.url(`/miniwob/${task}.html?task=${task}&seed=${seed}`),
    /**
     * The first reward of an episode, before the discount for time.
     * @type {(task: string, seed: number) => number | undefined}
     */
    reward(task, seed) {
      /** @type {{ query: Record<string, string> }[]} */
      const reports = site.hits('/reward');
      const report = reports.find(({ query }) => query.task === task && query.seed === String(seed));
      return report && Number(report.query.value);
    },
  };
}
