import type { Feature } from '../../platform/feature';
import { CalendarFeedEntity } from './calendar-feed.entity';
import { CalendarResolver } from './calendar.resolver';

export const calendarFeature: Feature = {
  name: 'calendar',
  publicFiles: ['calendar-feeds'],
  entities: [CalendarFeedEntity],
  resolvers: [new CalendarResolver()],
  personalData: [
    {
      entity: CalendarFeedEntity,
      export: { exempt: "It holds only the hash of a feed's secret." },
      erase: 'cascade',
    },
  ],
};
