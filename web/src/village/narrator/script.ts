/** What is read out in one phase of a game. */
export interface Script {
  title: string;
  /** What has just happened. It is worth saying even late. */
  news?: readonly string[];
  /** What the players are to do now. It is stale once the next phase has come. */
  call?: string;
  /** It cuts off any villager who is still talking. */
  urgent?: boolean;
}

export const inOrder = ({ news = [], call }: Script): string[] => (call ? [...news, call] : [...news]);
