-- ARGV: owner
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 1 and redis.call('HINCRBY', KEYS[1], ARGV[1], -1) == 0 then
  return redis.call('DEL', KEYS[1])
end
return 0
