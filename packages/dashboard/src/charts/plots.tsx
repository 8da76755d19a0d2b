import type { Stats } from '@elido/core';

export type Bucket = Stats['buckets'][number];

export const OUTCOMES = ['delivered', 'pending', 'failed'] as const;

/** In percent of the plot's height: one failure among thousands must still show. */
const THINNEST_BAR = 3;

export const totalOf = (bucket: Bucket): number => bucket.delivered + bucket.pending + bucket.failed;

interface PlotProps {
  buckets: Bucket[];
  /** The value at the top edge. */
  top?: number;
}

/** Each bucket is one unit wide, and the height is 100. */
const frame = (buckets: Bucket[]) =>
  ({ viewBox: `0 0 ${buckets.length} 100`, preserveAspectRatio: 'none', 'aria-hidden': true }) as const;

export const OutcomeBars = ({ buckets, top = Math.max(...buckets.map(totalOf)) }: PlotProps) => (
  <svg {...frame(buckets)}>
    {buckets.flatMap((bucket, index) => {
      let y = 100;
      return OUTCOMES.filter((outcome) => bucket[outcome] > 0).map((outcome) => {
        const height = Math.max((bucket[outcome] / top) * 100, THINNEST_BAR);
        y -= height;
        return (
          <rect key={bucket.at + outcome} data-outcome={outcome} x={index + 0.14} y={y} width={0.72} height={height} />
        );
      });
    })}
  </svg>
);

/** The line breaks where nothing was timed. A point that stands alone is drawn as a dot. */
export function LatencyLine({ buckets, top }: Required<PlotProps>) {
  const points = buckets.map(({ mean_latency_ms: ms }, index) =>
    ms === null ? '' : `${index + 0.5} ${100 - (ms / top) * 100}`,
  );
  const line = points.map((point, index) => point && `${points[index - 1] ? 'L' : 'M'}${point}`);
  return (
    <svg {...frame(buckets)}>
      <path className="line" d={line.join('')} />
      <path
        className="line dots"
        d={points
          .map((point, index) => (point && !points[index - 1] && !points[index + 1] ? `M${point}h0` : ''))
          .join('')}
      />
    </svg>
  );
}
