import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { capitalised, counted, grouped } from '../../core/text.js';
import { type RuleStatistics, describeRecords } from '../../game/statistics.js';
import type { StatisticsPage } from '../protocol.js';
import { type Reply, call } from './api.js';
import { Bar } from './bar.js';
import { Gone } from './frame.js';

export function StatisticsView(): JSX.Element {
  const [reply, setReply] = useState<Reply<StatisticsPage>>();
  useEffect(() => void call<StatisticsPage>('statistics').then(setReply), []);
  if (!reply?.ok) return <Gone message={reply?.error ?? ''} />;
  return (
    <div class="statistics">
      <Gone message={reply.value.warnings.join('\n')} />
      {Object.entries(reply.value.statistics).map(([game, { played, won, byRules }]) => (
        <section aria-label={capitalised(game)}>
          <h2>{capitalised(game)}</h2>
          <p class="detail">
            {played === 0
              ? 'No finished rounds yet.'
              : `${counted(played, 'round')} played, ${grouped(won)} won.`}
          </p>
          {byRules.map((figures) => (
            <RuleCard figures={figures} />
          ))}
        </section>
      ))}
    </div>
  );
}

function RuleCard({ figures }: { figures: RuleStatistics }): JSX.Element {
  const { rules, played, won, lost, percent, histogram } = figures;
  const tally = [
    ['Played', grouped(played)],
    ['Won', grouped(won)],
    ['Lost', grouped(lost)],
    ['Win rate', `${percent.toFixed(2)}%`],
  ];
  const most = Math.max(...histogram);
  const first = histogram.findIndex((wins) => wins > 0);
  return (
    <article class="card">
      <h3>{rules}</h3>
      <dl>
        {[...tally, ...describeRecords(figures)].map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {won > 0 && <h4>Wins, by number of guesses</h4>}
      {histogram.slice(first).map((wins, at) => (
        <Bar
          name={counted(first + at + 1, 'guess', 'guesses')}
          share={wins / most}
          figure={grouped(wins)}
        />
      ))}
    </article>
  );
}
