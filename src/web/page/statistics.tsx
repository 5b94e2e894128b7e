import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAME_NAMES } from '../../config/games.js';
import type { StatisticsReport } from '../../session/records/records.js';
import {
  type GameStatistics,
  type RuleStatistics,
  describePuzzles,
  describeRecords,
} from '../../session/records/statistics.js';
import { type Reply, call } from './api.js';
import { Bar } from './bar.js';
import { useWording } from './context.js';

export function StatisticsView(): JSX.Element {
  const wording = useWording();
  const [reply, setReply] = useState<Reply<StatisticsReport>>();
  useEffect(() => void call<StatisticsReport>('statistics').then(setReply), []);
  if (!reply) return <p role="status">{wording.say('loading')}</p>;
  const trouble = reply.ok
    ? reply.value.warnings.join('\n')
    : (reply.error ?? wording.say('requestFailed'));
  return (
    <div class="statistics">
      <div role="alert">{trouble && <p class="error">{trouble}</p>}</div>
      {reply.ok &&
        GAME_NAMES.map((game) => (
          <GameSection
            name={wording.say(game)}
            figures={reply.value.statistics[game]}
            titles={reply.value.titles[game]}
          />
        ))}
      {reply.ok && reply.value.skills.length > 0 && (
        <section aria-label={wording.say('skillOverTime')}>
          <h2>{wording.say('skillOverTime')}</h2>
          <div class="card">
            {reply.value.skills.map(({ date, skill }) => (
              <Bar name={date} share={skill / 100} figure={String(skill)} />
            ))}
          </div>
        </section>
      )}
    </div>
  );
}

function GameSection({
  name,
  figures: all,
  titles,
}: {
  titles: readonly string[];
  name: string;
  figures: GameStatistics;
}): JSX.Element {
  const wording = useWording();
  const { played, won, byRules } = all;

  return (
    <section aria-label={name}>
      <h2>{name}</h2>
      <p class="detail">
        {wording.say(played === 0 ? 'noRoundsYet' : 'roundsPlayed', { count: played, won })}
      </p>
      {describePuzzles(all, wording).map((line) => (
        <p class="detail">{line}</p>
      ))}
      {byRules.map((figures, index) => (
        <RuleCard title={titles[index]!} figures={figures} />
      ))}
    </section>
  );
}

function RuleCard({ title, figures }: { title: string; figures: RuleStatistics }): JSX.Element {
  const wording = useWording();
  const { played, won, lost, percent, histogram } = figures;
  const tally = [
    [wording.say('tallyPlayed'), wording.number(played)],
    [wording.say('tallyWon'), wording.number(won)],
    [wording.say('tallyLost'), wording.number(lost)],
    [wording.say('tallyRate'), wording.say('percent', { percent: wording.number(percent, 2) })],
  ];
  const most = Math.max(...histogram);
  const first = histogram.findIndex((wins) => wins > 0);
  return (
    <article class="card">
      <h3>{title}</h3>
      <dl>
        {[...tally, ...describeRecords(figures, wording)].map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {won > 0 && <h4>{wording.say('winsByGuesses')}</h4>}
      {histogram.slice(first).map((wins, at) => (
        <Bar
          name={wording.say('guessCount', { count: first + at + 1 })}
          share={wins / most}
          figure={wording.number(wins)}
        />
      ))}
    </article>
  );
}
