/** Every route of an Express router, as "GET /api/rooms/:id". */
export function routesIn(router: any): string[] {
  return router.stack.flatMap(({ route, handle }: any) => {
    if (!route) return handle.stack ? routesIn(handle) : [];
    return Object.keys(route.methods).flatMap((method) =>
      [route.path].flat().map((path) => `${method.toUpperCase()} ${path}`),
    );
  });
}
