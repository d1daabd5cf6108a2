import type { JSX } from 'preact';
import { RoomPage } from '../room/page.js';
import { RoomList } from './list.js';

export default function RoomsPage({ path: [id] }: { path: string[] }): JSX.Element {
  return id ? <RoomPage key={id} id={id} /> : <RoomList />;
}
