import type { Refusal } from '@throwdown/protocol';
import { describeRoomRefusal } from './room-refusals.ts';
import { t } from './t.ts';

/** Why the server said no. The causes that a room never meets are here, so that an invite does not download them. */
export function describeRefusal(refusal: Refusal): string {
  const { detail = '' } = refusal;
  return t('refusal.byDetail', { detail: detail.replaceAll('-', '_') }) || describeRoomRefusal(refusal);
}
