-- Announces the release on a channel named like the key. ARGV: owner
if redis.call('GET', KEYS[1]) ~= ARGV[1] then
  return 0
end
redis.call('DEL', KEYS[1])
return redis.call('PUBLISH', KEYS[1], 'released')
