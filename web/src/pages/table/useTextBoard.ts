import { usePreference } from "../../ui/preferences";

export const useTextBoard = () => usePreference("text board", false);
