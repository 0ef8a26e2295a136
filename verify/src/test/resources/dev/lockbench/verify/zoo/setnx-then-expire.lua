-- ARGV: owner, lease in ms
if redis.call('SETNX', KEYS[1], ARGV[1]) == 0 then
  return 0
end
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
